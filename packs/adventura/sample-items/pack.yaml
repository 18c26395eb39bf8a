label: Weapons, Powers and Gear (Trivium's examples)
kind: item
color: "#27496d"
notice: This is Trivium's own example. It is model-written, and is not from Adventura's rulebook.
