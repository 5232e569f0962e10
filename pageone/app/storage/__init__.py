"""All that outlasts the tab: saves, preferences, statistics and the export."""
