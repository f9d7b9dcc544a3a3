bounce: [запереть]
