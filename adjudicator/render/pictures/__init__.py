"""The picture of a ruling, as SVG."""
