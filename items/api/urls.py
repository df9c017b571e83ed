from django.urls import path
from drf_spectacular.views import SpectacularAPIView

from items.api import people, views

app_name = "api"

urlpatterns = [
    path("items/", views.ItemList.as_view(), name="items"),
    path("items/<str:item_id>/", views.ItemDetail.as_view(), name="item"),
    path("items/<str:item_id>/events/", views.ItemEvents.as_view(), name="events"),
    path("items/<str:item_id>/past/", views.ItemPast.as_view(), name="past"),
    path("everything/events/", views.BulkReports.as_view(), name="everything"),
    path("items/<str:item_id>/access/", people.ItemAccess.as_view(), name="access"),
    path("members/", people.MemberList.as_view(), name="members"),
    path("members/<str:member_id>/nicknames/", people.MemberNicknames.as_view(), name="nicknames"),
    path("schema/", SpectacularAPIView.as_view(), name="schema"),
]
