"""The pages. Who may reach each is declared in `grader.web.urls`."""
