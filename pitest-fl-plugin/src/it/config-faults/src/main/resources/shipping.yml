shipping:
  carrier: post
  # fault: LibrariesTest#shipsToNorway -> NO
  country: NO
