"""`serve`: the page for a phone, the JSON API, and the reference site beside them."""
