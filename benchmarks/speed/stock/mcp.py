from mcp_server import MCPToolset

from items.models import Item


class Tools(MCPToolset):
    # With no return type the SDK has no output schema to check, which is its quickest path.
    def find_item(self, household_id: str, key: str):
        """One query, by an index."""
        items = Item.unscoped.values("name", "status")
        return items.get(household=household_id, key=key)
