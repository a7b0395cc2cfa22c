//! Many unrelated positions, a position a lane.
