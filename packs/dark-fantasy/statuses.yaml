label: Statuses
kind: status
color: "#7a5a16"
entries:
  - name: Acknowledged
    icon: wax-seal
    description: Those in power admit that you have a place.
  - name: Artful Dodger
    icon: dodging
    description: People know you for slipping out of trouble.
  - name: Avaricious
    icon: coins-pile
    description: People think that you can never have enough.
  - name: Blessed
    icon: angel-wings
    description: People think that heaven favours you.
  - name: Cherished
    icon: hearts
    description: People hold you dear.
  - name: Clean
    icon: soap
    description: No dirt or scandal clings to you.
  - name: Courtly
    icon: wine-glass
    description: You are thought at home among the great.
  - name: Disciplined
    icon: meditation
    description: People know you for your self-command.
  - name: Dishonest
    icon: card-joker
    description: People expect you to lie.
  - name: Divine
    icon: sun-priest
    description: People see something of a god in you.
  - name: Dominant
    icon: mailed-fist
    description: Others expect to give way to you.
  - name: Earthy
    icon: plant-roots
    description: People find you plain and unaffected.
  - name: Elite
    icon: star-medal
    description: You are counted among the very best.
  - name: Enraged
    icon: angry-eyes
    description: People know you for your fury.
  - name: Esteemed
    icon: ribbon-medal
    description: People think highly of you.
  - name: Eternal
    icon: infinity
    description: People believe that you will outlast them all.
  - name: Famous
    icon: trumpet
    description: Your deeds are widely told.
  - name: Feared
    icon: terror
    description: People dread to cross you.
  - name: Genuine
    icon: checked-shield
    description: People take you to be just what you seem.
  - name: Greater nobility
    icon: crenel-crown
    description: You rank among the highest houses.
  - name: Grounded
    icon: anchor
    description: Nothing can change your disposition or morals against your will.
  - name: Holy
    icon: holy-grail
    description: The faithful revere you.
  - name: Honest
    icon: open-palm
    description: People expect the truth from you.
  - name: Imperial
    icon: laurel-crown
    description: You carry the dignity of an empire.
  - name: Influential
    icon: puppet
    description: Your word sways decisions.
  - name: Insightful
    icon: all-seeing-eye
    description: People think that you see to the heart of things.
  - name: Judicial
    icon: gavel
    description: People look to you for judgement.
  - name: Knighted
    icon: mounted-knight
    description: You have been dubbed a knight.
  - name: Knowledgeable
    icon: bookshelf
    description: People bring you their questions.
  - name: Known
    icon: id-card
    description: People have heard your name.
  - name: Landed
    icon: hill-fort
    description: You are known to hold an estate.
  - name: Leader
    icon: flying-flag
    description: People look to you to go first.
  - name: Masterful
    icon: anvil-impact
    description: You are thought a master of your work.
  - name: Named
    icon: quill-ink
    description: A word of rank is part of your name.
    variants: [Named (Earl), Named (von), Named (Lord/Lady), Named (Sir/Lady)]
  - name: Neat
    icon: comb
    description: People know you as tidy and well turned out.
  - name: Noble
    icon: fleur-de-lys
    description: You are counted among the nobility.
  - name: Polite
    icon: top-hat
    description: People know you for your good manners.
  - name: Powerful
    icon: power-lightning
    description: People know that you can get your way by force.
  - name: Regal
    icon: throne-king
    description: You have the bearing of a monarch.
  - name: Renowned
    icon: laurels-trophy
    description: Your achievements are admired far and wide.
  - name: Respected
    icon: thumb-up
    description: People take you seriously.
  - name: Sly
    icon: fox-head
    description: People know you for your cunning.
  - name: Sobriquet
    icon: domino-mask
    description: People have a nickname for you.
  - name: Styled
    icon: scroll-quill
    description: People owe you a formal address.
    variants: [Styled (Your Majesty), Styled (Your Highness), Styled (Your Grace)]
  - name: Take-charge
    icon: pointing
    description: People expect you to seize the reins.
  - name: Tenacious
    icon: bear-head
    description: People know that you do not give up.
  - name: Titled
    icon: tied-scroll
    description: You are known to bear a title.
  - name: Triumphant
    icon: trophy-cup
    description: People remember your victory.
  - name: Trouble-magnet
    icon: magnet
    description: People expect mishap to follow you.
  - name: Trustworthy
    icon: key
    description: People would leave their secrets with you.
  - name: Trusty
    icon: sitting-dog
    description: People count on you to be there.
  - name: Unholy
    icon: pentagram-rose
    description: The faithful shun you as wicked.
  - name: Unique
    icon: unicorn
    description: People know of nobody like you.
  - name: Untouchable
    icon: bubble-field
    description: People think you beyond their reach.
  - name: Untrustable
    icon: backstab
    description: People expect you to betray them.
  - name: Vengeful
    icon: dripping-knife
    description: People know that you repay every wrong.
  - name: Warrior
    icon: swordman
    description: People know you as a fighter.
  - name: Wealthy
    icon: gold-stack
    description: People know you to be rich.
  - name: Well-known
    icon: public-speaker
    description: Your name has travelled. It counts twice in a reputation check.
    worth: 2
  - name: Wise
    icon: owl
    description: People value your counsel.
