extends: [recommended-strict]
rules:
  info-license: off # the project has not chosen one
  info-license-strict: off
