from django.contrib.auth.hashers import PBKDF2PasswordHasher


class ClientSecretHasher(PBKDF2PasswordHasher):
    """Client secrets are long and random, so stretching them would only slow each token request."""

    algorithm = "client_secret"
    iterations = 1
