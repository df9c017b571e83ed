from django.urls import path
from drf_spectacular.views import SpectacularAPIView

from items.api import views

app_name = "api"

urlpatterns = [
    path("items/", views.ItemList.as_view(), name="items"),
    path("items/<str:item_id>/", views.ItemDetail.as_view(), name="item"),
    path("items/<str:item_id>/events/", views.ItemEvents.as_view(), name="events"),
    path("everything/events/", views.BulkReports.as_view(), name="everything"),
    path("schema/", SpectacularAPIView.as_view(), name="schema"),
]
