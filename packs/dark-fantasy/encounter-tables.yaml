# Its rows are in ../adventures/habitats.yaml.
label: Encounter Tables
kind: encounterTable
color: "#5a2a2a"
hidden: true
