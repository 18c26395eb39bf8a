label: Titles
kind: title
color: "#6a2a5a"
entries:
  - name: King / Queen
    icon: imperial-crown
    description: The ruler of the Kingdom. It needs every one of its required statuses, and brings more.
    requires:
      [
        Acknowledged,
        Courtly,
        Dominant,
        Esteemed,
        Feared,
        Greater nobility,
        Influential,
        Known,
        Landed,
        Leader,
        Noble,
        Regal,
        Respected,
      ]
    gives:
      [Elite, Famous, Cherished, Genuine, Known, Respected, Styled (Your Majesty), Titled, Unique, Well-known]
  - name: Prince / Princess (Royal)
    icon: tiara
    description: A child of the royal house. It needs no status, and brings standing of its own.
    gives: [Acknowledged, Cherished, Famous, Greater nobility, Known, Styled (Your Highness), Titled]
  - name: Archduke / Archduchess
    icon: jewel-crown
    description: >-
      The highest rank outside the royal house. It needs every one of its required statuses, and brings
      more.
    requires:
      [
        Acknowledged,
        Courtly,
        Dominant,
        Esteemed,
        Greater nobility,
        Influential,
        Landed,
        Leader,
        Noble,
        Wealthy,
      ]
    gives: [Elite, Famous, Known, Respected, Styled (Your Grace), Titled, Well-known]
  - name: Duke / Duchess
    icon: crenel-crown
    description: >-
      The first rank of the greater nobility. It needs every one of its required statuses, and brings
      more.
    requires: [Acknowledged, Courtly, Dominant, Influential, Landed, Leader, Noble]
    gives: [Greater nobility, Known, Styled (Your Grace), Titled, Wealthy]
  - name: Marquis / Marchioness
    icon: castle
    description: >-
      A rich noble, next below a duke. It needs every one of its required statuses, and brings more.
    requires: [Acknowledged, Courtly, Influential, Landed, Noble]
    gives: [Titled, Wealthy]
  - name: Count / Countess / Earl
    icon: stone-tower
    description: >-
      A noble of influence, next below a marquis. It needs every one of its required statuses, and brings
      more.
    requires: [Acknowledged, Courtly, Landed, Noble, Influential]
    gives: [Titled, Named (Earl)]
  - name: Viscount / Viscountess
    icon: vertical-banner
    description: >-
      A landed noble, next below a count. It needs every one of its required statuses, and brings more.
    requires: [Acknowledged, Courtly, Landed, Noble]
    gives: [Influential, Titled]
  - name: Baron / Baroness
    icon: hill-fort
    description: >-
      The lowest of the landed nobles. It needs every one of its required statuses, and brings more.
    requires: [Acknowledged, Courtly, Noble, Landed]
    gives: [Named (von), Titled]
  - name: Baronet
    icon: rosa-shield
    description: >-
      A knight raised to the nobility. It needs every one of its required statuses, and brings more.
    requires: [Acknowledged, Knighted]
    gives: [Noble, Named (Lord/Lady)]
  - name: Knight (Non-Noble)
    icon: mounted-knight
    description: >-
      A commoner honoured with knighthood. It needs every one of its required statuses, and brings more.
    requires: [Acknowledged, Esteemed]
    gives: [Knighted, Named (Sir/Lady)]
  - name: Squire (Non-Noble)
    icon: light-helm
    description: A knight's attendant. It needs no status, and brings standing of its own.
    gives: [Acknowledged]
