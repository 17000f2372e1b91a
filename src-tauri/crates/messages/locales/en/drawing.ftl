### Drawings: SVG import and PNG export
