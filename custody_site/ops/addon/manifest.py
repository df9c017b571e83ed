"""`addon.json`, in the form that Amazon publishes."""

from typing import Any

from django.templatetags.static import static
from django.urls import reverse

from custody_site.ops.addon import listing

ICON_SIZES = ("64x64", "72x72", "88x88", "126x126", "180x180", "241x241")
CAROUSEL_SIZE = "600x900"


def manifest(origin: str) -> dict[str, Any]:
    endpoint = {"type": "HTTPS", "uri": f"{origin}/mcp"}
    return {
        "manifestVersion": "1.0",
        "storeListing": {"distributionCountries": ["US"], "locales": {"en-US": _locale(origin)}},
        "integrations": [{"type": "MCP", "config": {"endpoints": {"default": endpoint}}}],
        "accountLinking": {"enabled": True},
    }


def listed_paths() -> list[str]:
    """Every page and picture that Amazon fetches for the listing."""
    icons = [_image("icon", size) for size in ICON_SIZES]
    return [reverse("privacy"), reverse("terms"), *icons, _image("carousel", CAROUSEL_SIZE)]


def _locale(origin: str) -> dict[str, Any]:
    icons = [{"size": size, "uri": origin + _image("icon", size)} for size in ICON_SIZES]
    carousel = {
        "size": CAROUSEL_SIZE,
        "uri": origin + _image("carousel", CAROUSEL_SIZE),
        "altText": listing.CAROUSEL_ALT_TEXT,
    }
    return {
        "default": "DEFAULT",
        "name": {"value": listing.NAME},
        "shortDescription": listing.SHORT_DESCRIPTION,
        "fullDescription": listing.FULL_DESCRIPTION,
        "examplePhrases": list(listing.EXAMPLE_PHRASES),
        "privacyAndCompliance": {
            "privacyPolicyUrl": origin + reverse("privacy"),
            "termsOfUseUrl": origin + reverse("terms"),
        },
        "mediaAssets": {"icons": {"light": icons}, "carouselImages": [carousel]},
    }


def _image(name: str, size: str) -> str:
    return static(f"custody/addon/{name}-{size}.png")
