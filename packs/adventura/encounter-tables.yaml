# Its rows are in ../adventures/habitats.yaml.
label: Encounter Tables
kind: encounterTable
color: "#2f4a6b"
hidden: true
