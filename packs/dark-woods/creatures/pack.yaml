# The attributes are model-written estimates: see docs/estimates.md.
label: Bestiary
kind: creature
color: "#33472b"
hidden: true
