"""/talk/, the page that a member keeps on their phone's home screen."""

from importlib.metadata import version

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from access.accounts.phones import COOKIE, phone_link
from access.console.households import chosen_membership, memberships_of
from access.models import Member
from skill.simulator.speakers import demo_speakers

_ICON_SIZES = (192, 512)


@require_safe
@never_cache
def page(request: HttpRequest) -> HttpResponse:
    """For a login, the address names the household, so an icon never opens on a different one."""
    if paired := phone_link(request):
        return _talk_as(request, paired.member, is_paired=True)
    if COOKIE in request.COOKIES and not request.user.is_authenticated:
        return render(request, "simulator/unlinked.html", status=403)
    own, wanted = memberships_of(request), request.GET.get("household")
    if not wanted and len(own) > 1 and (chosen := chosen_membership(request)):
        return redirect(_address(chosen.household_id))
    speakers = own or demo_speakers(request)
    member = next((one for one in speakers if not wanted or one.household_id == wanted), None)
    if member is None:
        if request.user.is_authenticated:
            return render(request, "simulator/no_household.html", {"others": own}, status=403)
        return redirect_to_login(request.get_full_path())
    return _talk_as(request, member, others=[one for one in own if one != member], is_demo=not own)


def _talk_as(request: HttpRequest, member: Member, **context: object) -> HttpResponse:
    translation.activate(member.spoken_language)
    context |= {
        "member": member,
        "has_recogniser": bool(settings.SPEECH_TO_TEXT_URL),
        "version": version("custody"),
    }
    return render(request, "simulator/talk.html", context)


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    """A browser fetches this with no cookies, so it holds only what its address says."""
    icons = [
        {
            "src": static(f"simulator/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in _ICON_SIZES
    ]
    described = {
        "name": "Custody",
        "description": _("Say where you put something, or ask where it is."),
        "lang": translation.get_language(),
        "start_url": _address(request.GET.get("household")),
        # The sign-in page must open inside the app, whose cookies may be its own.
        "scope": "/",
        "display": "standalone",
        "background_color": "#f8f4ec",
        "theme_color": "#1d5f58",
        "icons": icons,
    }
    return JsonResponse(described, content_type="application/manifest+json")


def _address(household_id: str | None) -> str:
    return reverse("talk", query={"household": household_id} if household_id else None)
