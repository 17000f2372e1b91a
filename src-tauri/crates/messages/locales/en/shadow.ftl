### Forgery
