from django.urls import path

from skill.simulator import views

urlpatterns = [
    path("", views.page, name="simulator"),
    path("step/", views.step, name="simulator_step"),
    path("token/", views.token, name="simulator_token"),
]
