<circle r="12" />
