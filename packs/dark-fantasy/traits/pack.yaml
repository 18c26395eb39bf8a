label: Traits
kind: trait
color: "#27496d"
