#include "oidc/id_token.h"

#include <algorithm>
#include <memory>

#include <openssl/bn.h>
#include <openssl/core_names.h>
#include <openssl/evp.h>

#include "base/encoding.h"
#include "base/text.h"
#include "fuzz/targets.h"
#include "support/results.h"

namespace arcade {
namespace {

Result<JsonDocument> verified_claims(const std::string& token, const JsonDocument& key_set) {
    return oidc::verify_id_token(token, key_set.root(), {"https://id.test", "arcade", "once"});
}

std::string unsigned_token(std::string_view header, std::string_view claims) {
    return to_base64url(header) + "." + to_base64url(claims);
}

/// Gives a token a true signature, which the fuzzer could never find for itself.
class TokenSigner {
public:
    TokenSigner() {
        BIGNUM* modulus = nullptr;
        require(EVP_PKEY_get_bn_param(key_.get(), OSSL_PKEY_PARAM_RSA_N, &modulus) == 1, "OpenSSL makes a key");
        std::string bytes(key_bytes, '\0');
        BN_bn2bin(modulus, reinterpret_cast<uint8_t*>(bytes.data()));
        BN_free(modulus);
        key_set_ = parsed(fmt::format(R"({{"keys":[{{"kty":"RSA","e":"AQAB","n":"{}"}}]}})", to_base64url(bytes)));

        const std::string token = sign(
            unsigned_token(R"({"alg":"RS256"})",
                           R"({"iss":"https://id.test","aud":"arcade","nonce":"once","sub":"a","exp":9000000000})"));
        require(verified_claims(token, key_set_).has_value(), "a true token is accepted");
    }

    const JsonDocument& key_set() const { return key_set_; }

    std::string sign(const std::string& text) const {
        const std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> context{EVP_MD_CTX_new(), EVP_MD_CTX_free};
        std::string signature(key_bytes, '\0');
        size_t size = signature.size();
        require(EVP_DigestSignInit(context.get(), nullptr, EVP_sha256(), nullptr, key_.get()) == 1 &&
                    EVP_DigestSign(context.get(), reinterpret_cast<uint8_t*>(signature.data()), &size,
                                   reinterpret_cast<const uint8_t*>(text.data()), text.size()) == 1,
                "OpenSSL signs");
        return text + "." + to_base64url(signature);
    }

private:
    static constexpr size_t key_bytes = 256;

    std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)> key_{EVP_PKEY_Q_keygen(nullptr, nullptr, "RSA", key_bytes * 8),
                                                             EVP_PKEY_free};
    JsonDocument key_set_;
};

void check_accepted(const Json& claims) {
    const auto is = [](const Json& claim, std::string_view text) { return claim.string().value_or("") == text; };
    require(is(claims["iss"], "https://id.test") && is(claims["nonce"], "once"),
            "an accepted token is of this sign-in");
    const std::vector<Json> audiences = claims["aud"].items().value_or(std::vector{claims["aud"]});
    require(std::ranges::any_of(audiences, [&](const Json& audience) { return is(audience, "arcade"); }),
            "an accepted token is for this client");
    require(!is(claims["sub"], ""), "an accepted token names someone");
    constexpr int64_t long_ago = 1'700'000'000;
    require(claims["exp"] && !claims["exp"].integer<int64_t>(0, long_ago), "an accepted token has not expired");
}

}  // namespace

void fuzz_id_token(std::string_view input) {
    static const TokenSigner signer;
    std::vector<std::string_view> lines = split(input, '\n');
    lines.resize(5);
    const std::string content = unsigned_token(lines[0], lines[1]);
    const std::string token = signer.sign(content);
    if (const Result<JsonDocument> claims = verified_claims(token, signer.key_set())) check_accepted(claims->root());

    const std::string forged = content + "." + to_base64url(lines[2]);
    require(!verified_claims(forged, signer.key_set()), "a false signature is refused");
    if (const Result<JsonDocument> other_keys = JsonDocument::parse(lines[3]))
        require(!verified_claims(token, *other_keys), "a token is refused unless a published key signed it");
    require(!verified_claims(std::string{lines[4]}, signer.key_set()), "a false token is refused");
}

}  // namespace arcade
