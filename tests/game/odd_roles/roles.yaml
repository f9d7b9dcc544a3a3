registrar:
  name: Registrar
  about: Heals, with a word that is an alias of another command.
  abilities:
    - {do: heal, command: whois}
