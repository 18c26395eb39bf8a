# Every entry is tagged `unlisted`, so that no new character can buy or be granted it.
label: Magic Items and Spells (Trivium's examples)
kind: gear
color: "#33407a"
notice: This is Trivium's own example. It is model-written, and is not from the Dark Fantasy Core Set.
