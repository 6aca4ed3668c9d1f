"""What every route shares: guards, errors, headers, the browser app and the OpenAPI document."""
