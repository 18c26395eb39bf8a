label: Rules
kind: journal
color: "#33472b"
entries:
  - name: The Dark Woods in Brief
    pages:
      - name: Checks
        file: checks.html
      - name: Characters and Points
        file: characters.html
      - name: Action Points
        file: action-points.html
      - name: Turns and Attacks
        file: turns.html
      - name: States
        file: states.html
      - name: Injury and Dying
        file: injury.html
      - name: Events and Casualty Checks
        file: events.html
      - name: After a Fight
        file: recovery.html
      - name: Companions and New Characters
        file: companions.html
      - name: For the GM
        file: game-master.html
