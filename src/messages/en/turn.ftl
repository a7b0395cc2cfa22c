### A turn on the page.
