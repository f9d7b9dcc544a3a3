# A list gives variants. Styles: <b>, <night>, <day>, <blood>, closed by </>.
# {amount:coin|coins} is a number with its noun.

either: "{first} or {last}"
nobody: nobody
duration:
  seconds: "{seconds} s"
  minutes: "{minutes} min"
  both: "{minutes} min {seconds} s"
