label: Armor
kind: item
color: "#44566b"
entries:
  - name: greaves
    toughness: 2
    icon: greaves
    description: Plates strapped over the shins.
  - name: helmet
    toughness: 4
    combines: true
    icon: visored-helm
    description: The one piece that is meant to be added to another.
  - name: gambeson
    toughness: 6
    icon: leather-vest
    description: Many layers of quilted cloth.
  - name: hauberk
    toughness: 8
    icon: mail-shirt
    description: Linked rings from shoulder to thigh.
  - name: brigandine
    toughness: 10
    icon: leather-armor
    description: Small plates riveted inside a jacket.
  - name: breastplate
    toughness: 12
    icon: breastplate
    description: A single shell of steel over the chest.
  - name: suit of mail
    toughness: 14
    icon: chain-mail
    description: Linked rings from head to foot.
  - name: half plate armor
    toughness: 16
    icon: shoulder-armor
    description: Steel over the body, with gaps at the limbs.
  - name: lamellar armor
    toughness: 18
    icon: lamellar
    description: Rows of laced, overlapping plates.
  - name: full plate armor
    toughness: 20
    icon: chest-armor
    description: Jointed steel with hardly an opening.
  - name: adamantine plate
    toughness: 25
    icon: layered-armor
    description: No forge but the first could mark it.
