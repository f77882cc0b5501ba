"""Mending the letter case and the layout of packages that were made on other systems."""
