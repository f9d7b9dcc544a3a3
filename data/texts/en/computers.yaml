computer_names: >-
  Vito Sonny Fredo Connie Luca Tessio Carlo Kay Moe Enzo Rocco Paulie Gina Bugsy Lucky Dutch Bonnie Clyde
  Nucky Ziggy Silvio Junior Irene Hugo Olive Wanda Yuri Quinn Ursula Artie
