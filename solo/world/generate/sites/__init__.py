"""Rolling the plan of a site. building/ raises a site from any plan."""
