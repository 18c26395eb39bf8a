# Its rows are in ../adventures/habitats.yaml.
label: Encounter Tables
kind: encounterTable
color: "#33472b"
hidden: true
