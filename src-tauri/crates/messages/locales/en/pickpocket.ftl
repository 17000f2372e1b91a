### Pickpocket
