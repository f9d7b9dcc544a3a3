computer_names: >-
  Foks Manka Gorbun Kirpich Ostap Kisa Balbes Trus Docent Kosoy Lelik Gesha Sonya Murka Benya Yashka
  Zina Shurik Nina Panikov Vanya Ryzhiy Elka Ugol Ira Chizh Dusya Tolik Hmyr Anfisa
