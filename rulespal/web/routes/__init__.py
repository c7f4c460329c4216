"""The routes, one module for each page or group of pages."""
