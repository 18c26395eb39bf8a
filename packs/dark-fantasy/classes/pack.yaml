label: Classes
kind: class
color: "#5c2430"
