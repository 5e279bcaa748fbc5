from django.apps import AppConfig


class WebConfig(AppConfig):
    name = "grader.web"
    verbose_name = "Classroom"
    default_auto_field = "django.db.models.BigAutoField"
