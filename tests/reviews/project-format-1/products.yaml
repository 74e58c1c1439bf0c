format: 1
products:
  Dome:
    name: Dome 2
