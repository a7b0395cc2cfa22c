//! A family's results, and who leads.
