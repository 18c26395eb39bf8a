# Pictures for documents that are made from blank, by document type.
color: "#4a3a63"
icons:
  baneOrBoon: yin-yang
