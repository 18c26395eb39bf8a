label: Template Abilities
kind: item
color: "#3f4a56"
