label: Features
kind: feature
color: "#4a3a6b"
