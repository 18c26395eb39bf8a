name: The crypt
darkness: 0.7
colors: { grass: "#332e28", rock: "#403d3a" }
terrains:
  mud: { name: Filth, terrain: difficult }
  rubble: { name: Rubble, terrain: difficult }
map: |
  ^^^^^^^^^^^^^^^^^^^^^^^^
  ^^^^^^###########^^^^^^^
  ^^^^^^#s:s:x:s:s#^^;;x^^
  ^^^^^^#:::::::::#^;;;;;^
  #######:o::l::o:%;;x;;m^
  #l:::x#:::::::::%%;;;;^^
  #>::::+::::s::::#^;,,;^^
  #>::::#:::::::::#^^,,^^^
  #b::%%#:o::l::o:#^^^^^^^
  #######%::::::::#^^^^^^^
  ^^^^^^#s:s###&###^^^^^^^
  ^^^^^^#####l:::c#^^^^^^^
  ^^^^^^^^^^#a:::b#^^^^^^^
  ^^^^^^^^^^#######^^^^^^^
arrival: [[4, 6], [3, 7], [2, 6], [4, 7]]
bystanders: { The Sexton: [13, 12] }
fights:
  - name: The household
    difficulty: fair
    description: The guards stand round their lord's tomb. The ghoul is in its burrow, and comes when it hears a fight.
    creatures:
      Household Guard: [[10, 5], [10, 7], [13, 9]]
      The Tenant: [[19, 5]]
