"""The widgets that show the item models of controller/tables/."""
