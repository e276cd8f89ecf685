"""Practice: exercises with each student's own numbers, their marking, worksheets and grades."""
