### Habits.
