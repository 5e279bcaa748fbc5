"""The forms, with their labels in both languages."""
