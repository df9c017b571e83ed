from django.apps import AppConfig


class PlanningConfig(AppConfig):
    """Always installed, so that its data is still backed up and erased while its tools are off."""

    name = "planning"

    def ready(self) -> None:
        from access import hooks
        from planning.services import bookings, outings

        hooks.register("lending", bookings.as_booked)
        hooks.register("lent", bookings.settle)
        hooks.register("merged", bookings.move_to_kept_item)
        hooks.register("erasing", outings.forget_plans_with)
