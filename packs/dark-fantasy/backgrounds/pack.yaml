label: Backgrounds
kind: background
color: "#6b4a1f"
