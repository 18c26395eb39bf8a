label: Skills
kind: skill
color: "#6b4a1f"
